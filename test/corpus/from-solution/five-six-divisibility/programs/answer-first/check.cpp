#include <iostream>
#include <string>
using namespace std;
string tf(bool b){ if(b) return "True"; else return "False"; }
int main()
{
	int value;
	cout<<"Input an integer"<<endl;
	cin>>value;
	bool five = value%5==0, six = value%6==0;
	cout<<tf(five&&six)<<" - "<<value<<" divides by 5 and 6"<<endl;
	cout<<tf(five||six)<<" - "<<value<<" divides by 5 or 6"<<endl;
	cout<<tf((five&&!six)||(six&&!five))<<" - "<<value<<" divides by 5 or 6, not both"<<endl;
	return 0;
}
