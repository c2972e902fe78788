import random
fr = 0
fc = 0
rr = 2
rc = 3
moves = 0
print("A bunny is eating your carrots! Catch it!")
while moves < 8 and not (fr == rr and fc == rc):
    for r in range(3):
        line = ""
        for c in range(4):
            if r == fr and c == fc:
                line += "F "
            elif r == rr and c == rc:
                line += "R "
            else:
                line += ". "
        print(line)
    print("Moves left:", 8 - moves)
    m = input("Which way? ")
    if m not in ["w", "a", "s", "d"]:
        print("Use w a s d only")
        continue
    moves += 1
    if m == "w" and fr > 0:
        fr -= 1
    elif m == "s" and fr < 2:
        fr += 1
    elif m == "a" and fc > 0:
        fc -= 1
    elif m == "d" and fc < 3:
        fc += 1
    else:
        print("Ouch, thats the fence")
    if fr == rr and fc == rc:
        break
    n = random.randint(1, 4)
    if n == 1 and rr > 0:
        rr -= 1
        print("Bunny went up")
    elif n == 2 and rr < 2:
        rr += 1
        print("Bunny went down")
    elif n == 3 and rc > 0:
        rc -= 1
        print("Bunny went left")
    elif n == 4 and rc < 3:
        rc += 1
        print("Bunny went right")
    else:
        print("Bunny didnt move")
if fr == rr and fc == rc:
    print("Gotcha! It took", moves, "moves")
else:
    print("The bunny escaped :(")
