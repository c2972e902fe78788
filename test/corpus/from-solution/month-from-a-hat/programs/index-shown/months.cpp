#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
int main()
{
   string months[12] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
   int len[12] = {31,29,31,30,31,30,31,31,30,31,30,31};
   srand(time(NULL));
   int i = rand() % 12;
   cout << "Month number: " << i << endl;
   cout << months[i] << " has " << len[i] << " days." << endl;
   return 0;
}
