# homework 6
while True:
    n = int(input("how many numbers? "))
    if n < 2:
        print("Too few, try again")
    elif n > 8:
        print("Too many, try again")
    else:
        break

nums = [0] * n
for i in range(n):
    nums[i] = int(input(f"number {i+1} of {n}: "))

print()
print("orignal:", *nums)
swaps = 0
p = 1
while p < n:
    old = nums[:]
    for j in range(n - p):
        if nums[j+1] < nums[j]:
            t = nums[j]
            nums[j] = nums[j+1]
            nums[j+1] = t
            swaps += 1
    print(f"pass {p}:", *nums)
    if old == nums:
        print("nothing moved so we are done")
        break
    p += 1
print("sorted:", *nums)
print("swaps:", swaps)
