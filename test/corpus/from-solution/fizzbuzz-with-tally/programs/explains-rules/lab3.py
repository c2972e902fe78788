# Lab 3
def fizzbuzz(num):
    if num % 3 == 0 and num % 5 == 0:
        return 'FizzBuzz'
    if num % 3 == 0:
        return 'Fizz'
    if num % 5 == 0:
        return 'Buzz'
    return num

print("Welcome to my game!!")
print("Multiples of 3 are Fizz and multiples of 5 are Buzz.")
print()
while True:
    try:
        top = int(input("How high should I go?\n"))
        if top > 0:
            break
        print("Sorry,", top, "is to small. Try agian.")
    except ValueError:
        print("Thats not a number")

words = 0
for x in range(1, top + 1):
    ans = fizzbuzz(x)
    print(ans)
    if ans != x:
        words += 1
print()
print(f"Out of {top} numbers, {words} turned into words.")
