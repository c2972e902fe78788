num = eval(input("Enter an integer: "))

print("Is",num,"divisable by 5 and 6?", num%5==0 and num%6==0)
print("Is",num,"divisable by 5 or 6?", num%5==0 or num%6==0)
print("Is",num,"divisable by 5 or 6, but not both?", (num%5==0 or num%6==0) and not (num%5==0 and num%6==0))
