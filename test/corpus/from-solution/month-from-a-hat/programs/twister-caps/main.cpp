#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
  random_device rd;
  mt19937 gen(rd());
  uniform_int_distribution<> dis(1, 12);
  string M[] = {"JANUARY","FEBRUARY","MARCH","APRIL","MAY","JUNE","JULY","AUGUST","SEPTEMBER","OCTOBER","NOVEMBER","DECEMBER"};
  int x = dis(gen);
  int days = 31;
  if (x==4||x==6||x==9||x==11) days = 30;
  if (x==2) days = 28;
  cout << "***** MONTH PICKER *****\n\n";
  cout << "Number : " << x << endl;
  cout << "Name   : " << M[x-1] << endl;
  cout << "Days   : " << days << endl;
}
