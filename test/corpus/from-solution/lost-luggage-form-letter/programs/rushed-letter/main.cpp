#include <iostream>
#include <iomanip>
using namespace std;
int main()
{
   const int RATE = 12.50;
   string name, color, city, an = "a";
   int days;
   double fee, pay;
   cout << "What is the name? ";
   getline(cin, name);
   cout << "What is the color? ";
   getline(cin, color);
   cout << "What is the city? ";
   getline(cin, city);
   cout << "How many days? ";
   cin >> days;
   while (days < 0)
   {
      cout << "Bad number. How many days? ";
      cin >> days;
   }
   cout << "What was the fee? ";
   cin >> fee;
   pay = RATE * days;
   if (pay > 100) pay = 100;
   if (color[0]=='a' || color[0]=='e' || color[0]=='i' || color[0]=='o' || color[0]=='u') an = "an";
   cout << fixed << setprecision(2);
   cout << "Dear " << name << ",\nWe are sorry that we lost your bag. We have found " << an << " " << color << " bag in " << city << ".\n";
   cout << "It will reach you " << days << " days late.\n";
   cout << "We owe you $" << pay + fee << ".\n";
   cout << "We hope you get to see " << city << " too someday, " << name << ".\n";
}
