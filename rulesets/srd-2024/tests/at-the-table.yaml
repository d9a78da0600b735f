title: The table says whether a friend is at hand for Sneak Attack
cast:
  zoe: {from: rogue-3}
  post: {max_hp: 100, ac: 10}
events:
  - event: attack
    attacker: zoe
    target: post
    weapon: dagger
    ask_position: yes
    hit: yes
    answers: {friend_at_hand: yes}
    rolls: {damage: 15}
    expect: [post.hp is 85]
