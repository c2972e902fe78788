import random

praise = ["Correct, nice one!", "Correct, way to go!", "Correct, you rock!"]
print("~ Brain Trainer ~")
num = int(input("How many questions do you want? "))
while num not in range(1, 21):
    print("That is not allowed, pick 1 to 20")
    num = int(input("How many questions do you want? "))

points = 0
done = 0
while done < num:
    symbol = ["+", "-", "*"][random.randrange(3)]
    nums = [random.randrange(1, 13), random.randrange(1, 13)]
    if symbol == "-":
        nums.sort(reverse=True)
    problem = str(nums[0]) + " " + symbol + " " + str(nums[1])
    print(problem)
    reply = int(input("Answer: "))
    if reply == eval(problem):
        print(random.choice(praise))
        points += 1
    else:
        print("Nope, it's", eval(problem))
    done += 1

percent = round(points * 100 / num, 1)
print("Score:", points, "out of", num)
print("That is", percent, "%")
if percent >= 80:
    print("Excellent")
elif percent >= 50:
    print("Good")
else:
    print("Keep practicing")
