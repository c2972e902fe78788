import random
right = 0
asked = 0
while True:
    m = input("1=add 2=subtract 3=multiply 4=quit: ")
    if m == "4":
        break
    a = random.randint(1, 10)
    b = random.randint(1, 10)
    if m == "2" and b > a:
        a, b = b, a
    q = str(a) + {"1": " + ", "2": " - ", "3": " * "}[m] + str(b)
    for t in range(3):
        asked += 1
        if int(input(q + " = ")) == eval(q):
            print("Correct")
            right += 1
            break
        print("Try again" if t < 2 else "Sorry, out of tries")
print("You solved", right, "of", asked, "problems")
