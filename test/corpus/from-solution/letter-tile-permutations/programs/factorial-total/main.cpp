#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
vector<string> v;
int fact(int n){ return n<2?1:n*fact(n-1); }
void gen(string a,string b){
	if(b=="" && find(v.begin(),v.end(),a)==v.end()) v.push_back(a);
	for(int i=0;i<b.length();i++){ string c=b; c.erase(i,1); gen(a+b[i],c); }
}
int main(){
	string w;
	cout<<"Your tiles: ";
	cin>>w;
	if(w.length()>4){ cout<<"Too many tiles!"<<endl; return 0; }
	gen("",w);
	for(int i=1;i<v.size();i++) cout<<v[i]<<endl;
	cout<<"There are "<<fact(w.length())<<" ways"<<endl;
}
