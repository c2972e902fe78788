import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String[][] data = {
            {"Which planet is the largest?", "Mars", "Jupiter", "Venus", "Saturn", "B"},
            {"What is the capital of Canada?", "Toronto", "Vancouver", "Ottawa", "Montreal", "C"},
            {"How many bits are in a byte?", "8", "4", "16", "2", "A"},
            {"Which ocean is the deepest?", "Atlantic", "Indian", "Arctic", "Pacific", "D"},
            {"Which metal has the symbol Fe?", "Lead", "Iron", "Gold", "Tin", "B"}};
        boolean[] used = new boolean[5];
        Scanner kb = new Scanner(System.in);
        int asked = 0, good = 0;
        System.out.println("Answer 5 questions. Good luck!");
        while (asked < 5) {
            int n = (int) (Math.random() * 5);
            if (used[n]) continue;
            used[n] = true;
            asked++;
            String[] row = data[n];
            System.out.println(asked + ". " + row[0]);
            System.out.println("\tA: " + row[1] + "\n\tB: " + row[2] + "\n\tC: " + row[3] + "\n\tD: " + row[4]);
            System.out.println("What is your choice?");
            String c = kb.nextLine().trim();
            if (c.equalsIgnoreCase(row[5])) {
                good++;
                System.out.println("You are right! +1 point");
            } else {
                System.out.println("You are wrong! You should have picked " + row[5]);
            }
        }
        System.out.println("Quiz over. Points: " + good + " / 5");
    }
}
