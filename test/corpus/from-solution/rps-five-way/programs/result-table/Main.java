import java.util.*;

public class Main {
    public static void main(String[] args) {
        List<String> hands = Arrays.asList("rock", "paper", "scissors", "lizard", "spock");
        int[][] table = {{0, 2, 1, 1, 2}, {1, 0, 2, 2, 1}, {2, 1, 0, 1, 2}, {2, 1, 2, 0, 1}, {1, 2, 1, 2, 0}};
        String[] text = {"we tied.", "you beat me!", "I beat you!"};
        int[] total = new int[3];
        Scanner sc = new Scanner(System.in);
        String answer = "y";
        while (!answer.equals("n")) {
            System.out.print("What do you throw? ");
            int h = hands.indexOf(sc.nextLine().trim());
            if (h == -1) {
                System.out.println("Please type one of " + hands);
                continue;
            }
            int c = (int) (Math.random() * 5);
            System.out.println("Ready... set... shoot!");
            System.out.println("I threw " + hands.get(c) + ", so " + text[table[h][c]]);
            total[table[h][c]]++;
            System.out.printf("Ties=%d Wins=%d Loses=%d%n", total[0], total[1], total[2]);
            System.out.print("Keep going (y/n)? ");
            answer = sc.nextLine().trim();
        }
        System.out.println("Games played: " + (total[0] + total[1] + total[2]));
    }
}
