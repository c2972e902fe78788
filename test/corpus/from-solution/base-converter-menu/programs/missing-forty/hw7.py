table = {1000: "M", 900: "CM", 500: "D", 400: "CD", 100: "C", 90: "XC",
         50: "L", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}

def toRoman(num):
    answer = ""
    for key in table:
        while num >= key:
            answer = answer + table[key]
            num = num - key
    return answer

while True:
    print("\nMenu: 1 binary, 2 hexadecimal, 3 roman, 4 quit")
    pick = input("Pick one: ")
    if pick == "4":
        print("Thanks for using my converter")
        break
    elif pick not in ["1", "2", "3"]:
        print("Not a valid option")
    else:
        num = int(input("Number to convert: "))
        if not 1 <= num <= 3999:
            print("Not a valid number")
        elif pick == "1":
            print("Binary:", bin(num))
        elif pick == "2":
            print("Hexadecimal:", hex(num))
        else:
            print("Roman:", toRoman(num))
