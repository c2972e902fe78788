import random

n = int(input("How many numbers? "))
nums = []
for i in range(n):
    nums.append(random.randint(1, 30))

print("The array:", end=" ")
for x in nums:
    print(x, end=" ")
print()

value = int(input("Value to search for (0 to stop): "))
while value != 0:
    if value in nums:
        print(f"{value} was found at index {nums.index(value)}")
    else:
        print(f"{value} was not found")
    value = int(input("Value to search for (0 to stop): "))

print("Largest:", max(nums))
print("Smallest:", min(nums))
