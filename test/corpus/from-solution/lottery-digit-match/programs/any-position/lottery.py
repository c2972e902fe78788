import random

lottery = []
for i in range(5):
    lottery.append(random.randint(0, 9))

user = []
for i in range(5):
    num = int(input("Enter number " + str(i + 1) + ": "))
    while num < 0 or num > 9:
        print("Invalid, only 0 to 9")
        num = int(input("Enter number " + str(i + 1) + ": "))
    user.append(num)

count = 0
for num in user:
    if num in lottery:
        count += 1

print("Lottery numbers:", lottery)
print("Your numbers:", user)
print("You matched", count, "digits")
if count == 5:
    print("You won the grand prize!")
