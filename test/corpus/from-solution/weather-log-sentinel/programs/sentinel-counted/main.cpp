#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
   int number = 0, count = 0;
   int largest = -100, smallest = 0;
   float sum = 0;
   while (number != -999) {
      cout << "Enter a temp (-999 to finish) ";
      cin >> number;
      count++;
      if (number != -999) {
         sum += number;
         if (number > largest) largest = number;
         if (number < smallest) smallest = number;
      }
   }
   if (count == 0)
      cout << "No readings" << endl;
   else {
      cout << "You entered " << count << " readings" << endl;
      cout << "Average: " << fixed << setprecision(2) << sum / count << endl;
      cout << "Largest: " << largest << endl;
      cout << "Smallest: " << smallest << endl;
   }
}
