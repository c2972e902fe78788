nums = list(range(1, 101))
tries = 0
print("think of a number, 1 to 100")
while len(nums) > 0:
    i = (len(nums) - 1) // 2
    tries = tries + 1
    r = input(f"{nums[i]}? (h/l/c) ")
    while r != "h" and r != "l" and r != "c":
        print("what?")
        r = input(f"{nums[i]}? (h/l/c) ")
    if r == "c":
        print(f"yay! got {nums[i]} in {tries} tries")
        quit()
    nums = nums[:i] if r == "h" else nums[i + 1:]
print("that cant be right, nothing fits")
