#include<iostream>
#include<sstream>
using namespace std;
int main()
{
	string word;
	stringstream ss;
	cout<<"Welcome to the encoder\n\nInput: ";
	getline(cin,word);
	int before=word.length();
	while(!word.empty())
	{
		char c=word[0];
		int times=0;
		while(!word.empty()&&word[0]==c){ word.erase(0,1); times++; }
		ss<<c<<times;
	}
	int after=ss.str().length();
	cout<<"After encoding:\n"<<ss.str()<<"\n";
	cout<<"Length went from "<<before<<" to "<<after<<" so it is ";
	if(after==before) cout<<"the same";
	else if(after<before) cout<<"shorter";
	else cout<<"longer";
	cout<<"\nGoodbye\n";
	return 0;
}
