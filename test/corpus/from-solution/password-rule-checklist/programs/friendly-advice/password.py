password = input('Hi! What password would you like to test? ')
good = True
print('Checking...')

if len(password) < 8 :
    print('Make it longer (8 characters minimum)')
    good = False
if password == password.lower() :
    print('Add an uppercase letter')
    good = False
if password == password.upper() :
    print('Add a lowercase letter')
    good = False
if not any(x.isdigit() for x in password) :
    print('Add a digit')
    good = False
if not any(x in ['!','@','#','$','%','&'] for x in password) :
    print('Add one of these symbols: ! @ # $ % &')
    good = False

if good == True :
    print(password, 'is a good password :)')
else :
    print(password, 'is no good :(')
