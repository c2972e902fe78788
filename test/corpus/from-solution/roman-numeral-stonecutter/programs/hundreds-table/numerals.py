nums = [1000,900,500,400,100,90,50,40,10,9,5,4,1]
letters = ["M","CM","D","DC","C","XC","L","XL","X","IX","V","IV","I"]
done = False
while done == False:
    n = int(input("Enter a number (0 to quit): "))
    if n == 0:
        done = True
    elif n < 0 or n > 3999:
        print("That number is out of range")
    else:
        left = n
        roman = ""
        for i in range(len(nums)):
            while left >= nums[i]:
                roman = roman + letters[i]
                left = left - nums[i]
        print(n, "in roman numerals is", roman)
print("Goodbye")
