import random

print("MATH QUIZ")
print("1) Addition")
print("2) Subtraction")
mode = input("Select: ")
while mode != "1" and mode != "2":
    print("Please type 1 or 2")
    mode = input("Select: ")
n = int(input("Number of questions: "))
while n < 1 or n > 5:
    print("Has to be 1 to 5")
    n = int(input("Number of questions: "))
score = 0

if mode == "1":
    for i in range(n):
        num1 = random.randint(0,9)
        num2 = random.randint(0,9)
        ans = int(input(str(num1) + " + " + str(num2) + " = "))
        if ans == num1 + num2:
            print("Thats right")
            score += 2
        else:
            print("Incorrect, try again")
            ans = int(input(str(num1) + " + " + str(num2) + " = "))
            if ans == num1 + num2:
                print("Thats right")
                score += 1
            else:
                print("Incorrect, it was", num1 + num2)
if mode == "2":
    for i in range(n):
        num1 = random.randint(0,9)
        num2 = random.randint(0,9)
        if num2 > num1:
            num1, num2 = num2, num1
        ans = int(input(str(num1) + " - " + str(num2) + " = "))
        if ans == num1 - num2:
            print("Thats right")
            score += 2
        else:
            print("Incorrect, try again")
            ans = int(input(str(num1) + " - " + str(num2) + " = "))
            if ans == num1 - num2:
                print("Thats right")
                score += 1
            else:
                print("Incorrect, it was", num1 - num2)

print("Score: " + str(score) + "/" + str(n*2))
