from random import randint
points = 0
q = 0
while q < 4:
    n1 = randint(1, 5)
    n2 = randint(1, 5)
    if randint(1, 2) == 1:
        sign = "+"
        real = n1 + n2
    else:
        sign = "-"
        n2, n1 = sorted([n1, n2])
        real = n1 - n2
    print("what does", n1, sign, n2, "equal")
    mine = int(input())
    worth = 10
    if mine != real:
        print("nope try agian")
        mine = int(input())
        worth = 5
    if mine == real:
        print("good job")
        points += worth
    else:
        print("nope the answer is", real)
    q += 1
print("you got", points, "out of 40")
