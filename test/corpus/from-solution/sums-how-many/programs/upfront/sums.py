from random import choice
faces = [1, 2, 3, 4, 5, 6]
n = int(input("Questions:"))
problems = [(choice(faces), choice(faces)) for i in range(n)]
mistakes = 0
for a, b in problems:
    r = int(input("{}+{}=".format(a, b)))
    if r == a + b:
        print("yes")
    else:
        print("no its", a + b)
        mistakes += 1
print(n, "questions,", n - mistakes, "right,", mistakes, "wrong")
