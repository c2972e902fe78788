nums = list(map(int, input("numbers: ").split(" ")))
new = []
for n in nums:
    if n not in new:
        new.append(n)
d = {}
for n in sorted(new):
    if nums.count(n)>1:
        d[n]=nums.count(n)
print("total scans",len(nums))
print("unique",new)
if d=={}:
    print("no duplicates")
else:
    print("duplicates (badge: times)",d)
