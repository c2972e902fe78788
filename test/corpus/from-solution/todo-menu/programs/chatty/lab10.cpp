#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main()
{
    vector<string> jobs;
    vector<bool> checked;
    int choice = 0, num;
    cout << "Hello! I will keep track of your jobs.\n";
    while (choice != 5 && cin)
    {
        cout << "\nPress 1 to add\nPress 2 to list\nPress 3 to complete\nPress 4 to remove\nPress 5 to quit\n";
        cin >> choice;
        cin.ignore(100, '\n');
        int size = jobs.size();
        if (choice == 1)
        {
            string job;
            cout << "What is the job? ";
            getline(cin, job);
            jobs.push_back(job);
            checked.push_back(false);
            cout << "Got it, I added that.\n";
        }
        if (choice == 2)
        {
            cout << (size == 0 ? "You don't have any jobs.\n" : "Here are your jobs:\n");
            for (int i = 0; i < size; i++)
                cout << "Job " << i + 1 << ": " << jobs[i] << (checked[i] ? " - COMPLETE" : " - INCOMPLETE") << "\n";
        }
        if (choice == 3)
        {
            cout << "Which job did you finish? ";
            cin >> num;
            if (num >= 1 && num <= size) { checked[num - 1] = true; cout << "Good for you! It is marked complete.\n"; }
            else cout << "Sorry, I can't find that job.\n";
        }
        if (choice == 4)
        {
            cout << "Which job should go? ";
            cin >> num;
            if (num >= 1 && num <= size)
            {
                jobs.erase(jobs.begin() + num - 1);
                checked.erase(checked.begin() + num - 1);
                cout << "Okay, I removed it.\n";
            }
            else cout << "Sorry, I can't find that job.\n";
        }
        if (choice < 1 || choice > 5) cout << "Sorry, that choice is invalid.\n";
    }
    cout << "Goodbye! Jobs on the list: " << jobs.size() << "\n";
}
