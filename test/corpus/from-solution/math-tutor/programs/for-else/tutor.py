import random
print("~~ Math Tutor ~~\n1 add\n2 subtract\n3 multiply\n4 quit")
correct = total = 0
choice = input("pick one: ")
while choice != "4":
    nums = [random.randint(1, 10) for i in range(2)]
    if choice == "1":
        op, ans = "+", sum(nums)
    elif choice == "2":
        nums.sort(reverse=True)
        op, ans = "-", nums[0] - nums[1]
    else:
        op, ans = "x", nums[0] * nums[1]
    total += 1
    for i in range(3):
        if int(input(f"{nums[0]} {op} {nums[1]} = ")) == ans:
            print("yay you got it")
            correct += 1
            break
        if i != 2:
            print("oops try again")
    else:
        print("3 strikes! the answer is", ans)
    choice = input("pick one: ")
print(f"you got {correct} out of {total}")
