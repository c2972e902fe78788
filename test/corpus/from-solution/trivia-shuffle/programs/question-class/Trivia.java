import java.util.*;

class Question {
    String text;
    char correct;
    String[] choices;

    Question(String text, char correct, String... choices) {
        this.text = text;
        this.correct = correct;
        this.choices = choices;
    }
}

public class Trivia {
    public static void main(String[] args) {
        ArrayList<Question> list = new ArrayList<>();
        list.add(new Question("Which planet is the largest?", 'B', "Mars", "Jupiter", "Venus", "Saturn"));
        list.add(new Question("What is the capital of Canada?", 'C', "Toronto", "Vancouver", "Ottawa", "Montreal"));
        list.add(new Question("How many bits are in a byte?", 'A', "8", "4", "16", "2"));
        list.add(new Question("Which ocean is the deepest?", 'D', "Atlantic", "Indian", "Arctic", "Pacific"));
        list.add(new Question("Which metal has the symbol Fe?", 'B', "Lead", "Iron", "Gold", "Tin"));
        Collections.shuffle(list);
        Scanner in = new Scanner(System.in);
        int score = 0;
        for (int i = 0; i < list.size(); i++) {
            Question q = list.get(i);
            System.out.println("Question " + (i + 1) + " of 5");
            System.out.println(q.text);
            for (int j = 0; j < 4; j++) System.out.println("(" + (char) ('A' + j) + ") " + q.choices[j]);
            System.out.print("Enter A, B, C or D: ");
            if (in.next().toUpperCase().charAt(0) == q.correct) {
                System.out.println("Correct, well done.\n");
                score++;
            } else {
                System.out.println("Incorrect.\nCorrect answer: " + q.correct + "\n");
            }
        }
        System.out.println("You got " + score + " out of 5.");
        System.out.println(score >= 3 ? "Nice job!" : "Keep studying!");
    }
}
