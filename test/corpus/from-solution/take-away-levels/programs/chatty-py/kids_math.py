from random import *

print("Hello! Im Mathbot and today we are doing take aways.")
while True:
    level = input("Do you want level 1 or level 2? ").strip()
    if level == "1" or level == "2":
        break
    print("Beep boop, I dont know level " + level)
high = 10 ** int(level) - 1
low = 0 if level == "1" else 10
results = []
while len(results) < 4:
    nums = [randint(low, high), randint(low, high)]
    print("Ok here comes one...")
    you = int(input("Whats {} - {}?  ".format(max(nums), min(nums))))
    real = abs(nums[0] - nums[1])
    results.append(you == real)
    if you != real:
        print("Uh oh thats wrong.", real, "is what I got.")
    else:
        print("Yep", real, "is correct!")
print("We're done! You got", results.count(True), "of them right.")
if results.count(True) < 3:
    print("Maybe practice a bit more.")
else:
    print("You passed, gold star *")
print("Mathbot out.")
