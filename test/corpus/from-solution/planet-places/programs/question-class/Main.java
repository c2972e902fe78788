import java.util.*;

class Question {
    String planet;
    int answer;
    Question(String p, int a) { planet = p; answer = a; }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        ArrayList<Question> bank = new ArrayList<>();
        for (String s : "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune".split(" "))
            bank.add(new Question(s, bank.size() + 1));
        System.out.println("How long should the quiz be?");
        int len = sc.nextInt(), points = 0;
        for (int i = 1; i <= len; i++) {
            Question q = bank.remove(rand.nextInt(bank.size()));
            System.out.println("(" + i + "/" + len + ") Enter the position of " + q.planet + ":");
            if (sc.nextInt() == q.answer) { points++; System.out.println("You are right."); }
            else System.out.println("Incorrect, it is planet #" + q.answer);
            System.out.println("Points so far: " + points);
        }
        System.out.printf("Final: %d of %d (%.1f%%)%n", points, len, 100.0 * points / len);
        if (points >= len / 2.0) System.out.println("Congratulations, you pass!");
        else System.out.println("Sorry, you did not pass.");
    }
}
