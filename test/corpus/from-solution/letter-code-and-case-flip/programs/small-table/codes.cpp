#include <iostream>
#include <cctype>
using namespace std;
int main(){
	char x,y;
	cout<<"Input a charachter: ";
	cin>>x;
	if(islower(x)) y=toupper(x);
	else y=tolower(x);
	cout<<"\nChar\tCode\n";
	cout<<x<<"\t"<<static_cast<int>(x)<<endl;
	cout<<y<<"\t"<<static_cast<int>(y)<<endl;
	return 0;
}
