a = [3,3,3,0]
b = [3,3,3,0]
me, you, who = a, b, 1
while sum(a[:3]) > 0 and sum(b[:3]) > 0:
    print("Player 1:", a[0], a[1], a[2], "store", a[3])
    print("Player 2:", b[0], b[1], b[2], "store", b[3])
    n = int(input("Player " + str(who) + ", choose a pit: "))
    while n < 1 or n > 3 or me[n-1] == 0:
        print("You cannot play that pit.")
        n = int(input("Player " + str(who) + ", choose a pit: "))
    k = n - 1
    hand = me[k]
    me[k] = 0
    for i in range(hand):
        k = (k + 1) % 7
        if k < 4: me[k] += 1
        else: you[k-4] += 1
    if k != 3:
        me, you, who = you, me, 3 - who
    elif sum(a[:3]) > 0 and sum(b[:3]) > 0:
        print("Extra turn!")
print("Final score:", sum(a), "to", sum(b))
if sum(a) > sum(b): print("Player 1 wins!")
elif sum(a) < sum(b): print("Player 2 wins!")
else: print("It is a tie.")
