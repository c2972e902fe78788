firstName=input("Enter first name: ").capitalize()
middleName=input("Enter middle name: ").capitalize()
lastName=input("Enter last name: ").capitalize()

#letters 0 to 4
login=firstName[0]+lastName[0:4]
if middleName=="-":
  print("Name: %s, %s" % (lastName,firstName))
  print("Initials: %s.%s." % (firstName[0],lastName[0]))
else:
  print("Name: %s, %s %s." % (lastName,firstName,middleName[0]))
  print("Initials: %s.%s.%s." % (firstName[0],middleName[0],lastName[0]))
print("Login: "+login.lower())
