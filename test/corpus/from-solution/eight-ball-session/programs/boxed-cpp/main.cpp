#include <iostream>
#include <iomanip>
#include <random>
#include <string>
#include <vector>
using namespace std;

string lower(string s){ for(auto &c : s) c = tolower(c); return s; }

void box(string s){
    cout << "+----------------------+" << endl;
    cout << "| " << left << setw(21) << s << "|" << endl;
    cout << "+----------------------+" << endl;
}

int main(){
    random_device rd;
    mt19937 g(rd());
    uniform_int_distribution<int> d(0,5);
    vector<string> v = {"It is certain","Signs point to yes","Ask again later","Cannot predict now","My sources say no","Very doubtful"};
    int asked = 0;
    string q;
    cout << "CS 101 - Lab 3 - Magic 8 Ball" << endl << endl;
    while(true){
        cout << "Type a question or QUIT --> ";
        if(!getline(cin,q) || lower(q)=="quit") break;
        if(q.empty() || q.back()!='?'){ cout << "Invalid input! You forgot the ?" << endl; continue; }
        box(v[d(g)]);
        asked++;
    }
    cout << endl << "Number of questions:\t" << asked << endl << "Come back soon" << endl;
}
