#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
#include <random>
using namespace std;

void display(vector<int> v)
{
	for (size_t i = 0; i < v.size(); i++)
	{
		cout << setw(5) << v[i];
		if ((i + 1) % 5 == 0) cout << endl;
	}
	cout << endl;
}

int main()
{
	int count, top;
	do {
		cout << "How many test scores? ";
		cin >> count;
		if (count < 2 || count > 20)
			cout << "Error - that is out of range." << endl;
	} while (count < 2 || count > 20);
	cout << "What is the test out of? ";
	cin >> top;

	random_device seed;
	default_random_engine eng(seed());
	uniform_int_distribution<int> roll(1, top);
	vector<int> scores;
	double total = 0;
	for (int i = 0; i < count; i++) {
		scores.push_back(roll(eng));
		total += scores.back();
	}
	cout << "The scores are:\n";
	display(scores);
	sort(scores.begin(), scores.end());
	cout << "In ascending order:\n";
	display(scores);

	cout << fixed << setprecision(2);
	cout << "Low score.....: " << scores.front() << endl;
	cout << "High score....: " << scores.back() << endl;
	cout << "Median........: " << (scores[(count - 1) / 2] + scores[count / 2]) / 2.0 << endl;
	cout << "Average.......: " << total / count << endl;
	return 0;
}
