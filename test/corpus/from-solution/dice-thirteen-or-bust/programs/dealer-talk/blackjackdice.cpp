#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int rollDie() { return 1 + rand() % 6; }

int main()
{
    srand(time(0));
    cout << "$$$ Welcome to the Lucky 13 Casino $$$" << endl;
    cout << "Get as close to 13 as you can. The computer is the dealer." << endl << endl;

    int d1 = rollDie(), d2 = rollDie();
    int hand = d1 + d2;
    cout << "You throw a " << d1 << " and a " << d2 << " for a total of " << hand << endl;
    bool stay = false;
    while (!stay && hand < 13)
    {
        char c;
        cout << "Hit? (y or n): ";
        cin >> c;
        switch (c)
        {
        case 'y':
            d1 = rollDie();
            hand += d1;
            cout << "You throw a " << d1 << " for a total of " << hand << endl;
            break;
        case 'n':
            cout << "You stand on " << hand << endl;
            stay = true;
            break;
        default:
            cout << "Sorry, I didn't get that." << endl;
        }
    }
    if (hand == 13) cout << "Lucky 13!" << endl;
    if (hand > 13)
    {
        cout << "Bust! Dealer wins." << endl;
        return 0;
    }
    int dealer = 0;
    while (dealer < 10)
    {
        d2 = rollDie();
        dealer += d2;
        cout << "Dealer throws a " << d2 << endl;
    }
    if (dealer > 13) cout << "Dealer busts with " << dealer << ". You win!" << endl;
    else if (dealer > hand) cout << "Dealer wins, " << dealer << " to " << hand << endl;
    else if (dealer < hand) cout << "You win, " << hand << " to " << dealer << endl;
    else cout << "Its a tie, you both have " << dealer << endl;
    return 0;
}
