text = input("Numbers please -> ")
nums = []
for t in text.split():
    nums.append(int(t))
low = nums[0]
where = 0
i = 0
while i < len(nums):
    if nums[i] < low:
        low = nums[i]
        where = i
    i = i + 1
# print("lowest", low)
print("")
print(where)
