sot: {size: 1, fame: 1, belt: white}
docker: {size: 2, fame: 3, belt: green}
porter: {size: 2, max_grit: 22, fame: 3, belt: green}
bouncer: {size: 4, fame: 6, belt: brown}
ox: {size: 6, fame: 12, belt: black}
