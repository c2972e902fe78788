#include <iostream>
#include <cstdio>
using namespace std;
int main()
{
	int num,den,count=0;
	while(!cin.eof()){
		cout<<"Numerator? ";
		cin>>num;
		if(cin.fail()||cin.peek()!='\n'){ cin.clear(); cin.ignore(1000,'\n'); cout<<"Thats not an int"<<endl; count++; }
		else break;
	}
	cout<<"got "<<num<<endl;
	while(!cin.eof()){
		cout<<"Denominator? ";
		cin>>den;
		if(cin.fail()||cin.peek()!='\n'){ cin.clear(); cin.ignore(1000,'\n'); cout<<"Thats not an int"<<endl; count++; }
		else if(den==0){ cout<<"Cant be zero"<<endl; count++; }
		else break;
	}
	cout<<"got "<<den<<endl;
	printf("quotient is %.2f\n",1.0*num/den);
	cout<<"rejected "<<count<<endl;
}
