nums = []
done = False
while not done:
    a = input("next store: ")
    if a == "-1":
        done = True
    else:
        nums.append(int(a))
if nums == []:
    print("no stores")
else:
    tot = 0
    big = 1
    print("store - sales")
    for n, s in enumerate(nums, 1):
        print(n, "-", s)
        tot = tot + s
        if s > nums[big - 1]:
            big = n
    print("total is", tot)
    print("avg is", format(tot / len(nums), ".2f"))
    print("best is store", big)
    for n, s in enumerate(nums, 1):
        print("store", n, "* " * (s // 100) + "(" + str(s) + ")")
