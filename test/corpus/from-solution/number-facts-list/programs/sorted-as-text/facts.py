count = int(input("How many numbers do you want? "))
typed = []
nums = []
for i in range(1, count + 1):
    text = input("Number " + str(i) + ": ")
    typed.append(text)
    nums.append(int(text))

print("The smallest is", min(nums))
print("The largest is", max(nums))
print("The sum is", sum(nums))
print("The mean is", round(sum(nums) / count, 2))
print("The even ones are", ", ".join(t for t in typed if int(t) % 2 == 0))
typed.sort()
print("Sorted they are", ", ".join(typed))
