// chapter 6 homework
#include <iostream>
#include <iomanip>
using namespace std;
void getScore(int &);
int findLowest(int,int,int,int,int);
void calcAverage(int,int,int,int,int);

int main()
{
	int t1,t2,t3,t4,t5;
	cout << "This program will drop your worst test and avarage the other 4.\n\n";
	getScore(t1); getScore(t2); getScore(t3);
	getScore(t4); getScore(t5);
	calcAverage(t1,t2,t3,t4,t5);
	return 0;
}
void getScore(int &t)
{
	cout << "Please type in a test score" << endl;
	cin >> t;
	while (t>100 || t<0)
	{
		cout << "ERROR!!  scores go from 0-100 , type it again" << endl;
		cin >> t;
	}
}
int findLowest(int a,int b,int c,int d,int e)
{
	int l=a;
	if(b<l) l=b;
	if(c<l) l=c;
	if(d<l) l=d;
	if(e<l) l=e;
	return l;
}
void calcAverage(int a,int b,int c,int d,int e)
{
	double avg=(a+b+c+d+e-findLowest(a,b,c,d,e))/4.0;
	cout << setprecision(2) << fixed << showpoint;
	cout << "\n\nThe avarage of your 4 best tests is  " << avg << " which is a";
	if(avg>=90) cout << "n A";
	else if(avg>=80) cout << " B";
	else if(avg>=70) cout << " C";
	else if(avg>=60) cout << " D";
	else cout << "n F";
	cout << "\nThe test that got droped was the " << findLowest(a,b,c,d,e) << "." << endl;
}
