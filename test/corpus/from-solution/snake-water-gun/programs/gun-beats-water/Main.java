import java.util.*;

public class Main {
    static boolean beats(char a, char b) {
        return (a == 's' && b == 'w') || (a == 'g' && b == 'w') || (a == 'g' && b == 's');
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rnd = new Random();
        String[] options = {"snake", "water", "gun"};
        int user = 0, comp = 0, round = 1;
        while (round <= 5) {
            System.out.print("Round " + round + ", enter s, w or g: ");
            char u = sc.next().charAt(0);
            if ("swg".indexOf(u) == -1) {
                System.out.println("Not valid.");
                continue;
            }
            String pick = options[rnd.nextInt(3)];
            System.out.println("Computer: " + pick);
            if (u == pick.charAt(0)) System.out.println("Draw.");
            else if (beats(u, pick.charAt(0))) { System.out.println("You won the round."); user++; }
            else { System.out.println("You lost the round."); comp++; }
            round++;
        }
        System.out.println("Final score: you " + user + ", computer " + comp);
        if (user > comp) System.out.println("You win the game.");
        else if (user < comp) System.out.println("You lose the game.");
        else System.out.println("Tie game.");
    }
}
