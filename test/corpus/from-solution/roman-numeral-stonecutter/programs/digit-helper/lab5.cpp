#include <iostream>
#include <string>
using namespace std;

string digit(int d, string a, string b, string c){
	switch(d){
	case 1: return a;
	case 2: return a+a;
	case 3: return a+a+a;
	case 4: return a+b;
	case 5: return b;
	case 6: return b+a;
	case 7: return b+a+a;
	case 8: return b+a+a+a;
	case 9: return a+c;
	}
	return "";
}
int main(){
	int year;
	do{
		cout<<"What should I carve? (0 = stop) ";
		cin>>year;
		if(year>=1 && year<=3999)
			cout<<year<<" = "<<digit(year/1000,"M","","")<<digit(year%1000/100,"C","D","M")<<digit(year%100/10,"X","L","C")<<digit(year%10,"I","V","X")<<endl;
		else if(year!=0)
			cout<<"Sorry, "<<year<<" is not between 1 and 3999."<<endl;
		cout<<"--------------"<<endl;
	}while(year!=0);
}
