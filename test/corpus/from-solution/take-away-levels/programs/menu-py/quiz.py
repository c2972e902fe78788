import random
print("MATH QUIZ")
print("1) Easy")
print("2) Hard")
lvl = int(input("Select: "))
while lvl != 1 and lvl != 2:
    print("Thats not a option")
    lvl = int(input("Select: "))
score = 0
for q in range(4):
    if lvl == 1:
        n1 = random.randint(0,9)
        n2 = random.randint(0,9)
    else:
        n1 = random.randint(10,99)
        n2 = random.randint(10,99)
    if n2 > n1:
        n1, n2 = n2, n1
    print("\nQuestion", q+1)
    ans = int(input(str(n1) + " - " + str(n2) + " = "))
    if ans == n1 - n2:
        print("Good job!")
        score += 1
    else:
        print("Sorry its", n1 - n2)
print("\nYou scored", score, "/ 4 (", score*25, "% )")
if score >= 3:
    print("You pass!!")
else:
    print("You need more practise")
