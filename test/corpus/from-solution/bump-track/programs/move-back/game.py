from random import randrange
spots = [0, 0]
turn = 0
print("Positions -> P1:", spots[0], "P2:", spots[1])
while 15 not in spots:
    print("-" * 25)
    print("PLAYER", turn + 1)
    print("how many dice would you like to role?")
    num = int(input())
    while num not in [1, 2]:
        print("no, only 1 or 2")
        print("how many dice would you like to role?")
        num = int(input())
    total = 0
    for i in range(num):
        total += randrange(6) + 1
    print("you roled", total)
    spots[turn] += total
    if spots[turn] > 15:
        spots[turn] -= total
        print("you went over so you stay were you are")
    elif spots[0] == spots[1]:
        spots[1 - turn] = 0
        print("bump!! player", 2 - turn, "goes to 0")
    print("Positions -> P1:", spots[0], "P2:", spots[1])
    turn = 1 - turn
print("player", spots.index(15) + 1, "won!!!")
