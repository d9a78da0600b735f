title: Challenge ratings in eighths
events:
  - event: enter
    id: ann
    classes: [barbarian-1, druid-2]
    expect:
      - '[in_eighths(each) for each in ["0", "1/8", "1/4", "1/2", "21", ""]] is [0, 1, 2, 4, 240, 240]'
      - all([in_eighths("{n}") is 8 * n for n in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]])
      - wolf in shapes_on_offer(ann)
