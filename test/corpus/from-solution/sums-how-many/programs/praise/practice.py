import random
nice = ["Great job!", "Awesome!", "You got it!"]
print("Time to practice adding :)")
total = int(input("how many do you want to do: "))
right = 0
for q in range(1, total + 1):
    nums = [random.randrange(1, 7) for _ in range(2)]
    print("Question", q, "of", total)
    a = int(input(str(nums[0]) + " plus " + str(nums[1]) + " is: "))
    if a == sum(nums):
        right += 1
        print(random.choice(nice))
    else:
        print("Oops, it was", sum(nums))
print("All done!", right, "right out of", total, "(" + str(round(100 * right / total)) + "%)")
