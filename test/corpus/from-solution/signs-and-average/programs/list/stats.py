nums = []
n = int(input("First number (0 quits): "))
while n != 0:
    nums.append(n)
    n = int(input("Next number: "))
if nums:
    print("Your numbers:", nums)
    print("Positive numbers:", len([x for x in nums if x > 0]))
    print("Negative numbers:", len([x for x in nums if x < 0]))
    print("They add up to", sum(nums))
    print("Their average is", round(sum(nums) / len(nums), 2))
else:
    print("The list is empty!")
