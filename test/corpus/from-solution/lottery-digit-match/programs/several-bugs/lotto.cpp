#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main(){
    int lottery[5], user[5];
    int match = 0;
    srand(time(NULL));
    for(int i = 0; i < 5; i++){
        lottery[i] = rand() % 10 + 1;
    }
    for(int i = 0; i < 5; i++){
        cout << "Enter a digit 0-9: ";
        cin >> user[i];
        while(user[i] < 0 || user[i] > 10){
            cout << "Invalid. Enter a digit 0-9: ";
            cin >> user[i];
        }
    }
    for(int i = 0; i < 5; i++){
        if(user[i] == lottery[i]) match =+ 1;
    }
    cout << "Lottery array: ";
    for(int i = 0; i < 5; i++) cout << lottery[i] << " ";
    cout << endl << "User array: ";
    for(int i = 0; i < 5; i++) cout << user[i] << " ";
    cout << endl << "You have " << match << " matching digits" << endl;
    if(match == 5) cout << "Grand prize!!" << endl;
}
