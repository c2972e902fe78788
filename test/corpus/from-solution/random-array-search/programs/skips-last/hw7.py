import random

count = int(input("Amount of numbers: "))
numbers = random.choices(range(1, 31), k=count)
print("Numbers:", numbers)

while True:
    target = int(input("Look for (0 to stop): "))
    if target == 0:
        break
    place = -1
    for i in range(0, len(numbers) - 1):
        if numbers[i] == target:
            place = i
            break
    if place == -1:
        print(target, "was not found")
    else:
        print(target, "was found at index", place)

print("The largest is", max(numbers))
print("The smallest is", min(numbers))
