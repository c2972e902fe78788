import java.util.ArrayList;
import java.util.Scanner;

public class MyGame {
    public static void main(String[] args) {
        Scanner myScanner = new Scanner(System.in);
        ArrayList<Creature> everyone = new ArrayList<Creature>();

        System.out.println("Hi! Welcome to my fantasy game :)");
        System.out.println("Everybody takes turns and the last one alive wins.");
        System.out.println("What is the first player's name? (type quit if nobody wants to play)");
        String theName = myScanner.nextLine();

        while (theName.equalsIgnoreCase("quit") == false) {
            String theSpecies = "none";
            while (theSpecies.equals("none")) {
                System.out.println("Hi " + theName + "! Type b for Balrog, c for Cyberdemon, e for Elf or h for Human.");
                String letter = myScanner.nextLine();
                if (letter.equalsIgnoreCase("b")) {
                    theSpecies = "Balrog";
                }
                if (letter.equalsIgnoreCase("c")) {
                    theSpecies = "Cyberdemon";
                }
                if (letter.equalsIgnoreCase("e")) {
                    theSpecies = "Elf";
                }
                if (letter.equalsIgnoreCase("h")) {
                    theSpecies = "Human";
                }
            }
            Creature newPlayer = new Creature();
            newPlayer.init(theName, theSpecies, (int) (Math.random() * 41) + 50, (int) (Math.random() * 8) + 12);
            everyone.add(newPlayer);
            System.out.println("Okay, " + theName + " is a " + theSpecies + " with " + newPlayer.getStrength() + " strength and " + newPlayer.getHitPoints() + " hit points.");
            System.out.println("What is the next player's name? (type quit if that's everyone)");
            theName = myScanner.nextLine();
        }

        System.out.println("We have " + everyone.size() + " players. Let's go!");
        int whoseTurn = 0;
        while (everyone.size() >= 2) {
            if (whoseTurn >= everyone.size()) {
                whoseTurn = 0;
            }
            Creature player = everyone.get(whoseTurn);
            System.out.println();
            System.out.println("It's your turn, " + player.getName() + ". Your strength is " + player.getStrength() + ".");
            System.out.println("Do you want to attack (a), pass (p) or quit (q)?");
            String answer = myScanner.nextLine();

            if (answer.equalsIgnoreCase("a")) {
                System.out.println("Who do you want to attack?");
                String enemyName = myScanner.nextLine();
                Creature enemy = player;
                for (int x = 0; x < everyone.size(); x++) {
                    if (everyone.get(x).isNamed(enemyName)) {
                        enemy = everyone.get(x);
                    }
                }
                if (enemy == player) {
                    System.out.println("Oops, that isn't one of the other players. Try again!");
                } else {
                    int ouch = player.getDamage();
                    enemy.Damage(ouch);
                    System.out.println(enemy.getName() + " now has " + enemy.getStrength() + " strength left.");
                    if (enemy.isDead()) {
                        System.out.println("Oh no, " + enemy.getName() + " is dead! Better luck next time.");
                        everyone.remove(enemy);
                    }
                    whoseTurn = everyone.indexOf(player) + 1;
                }
            } else if (answer.equalsIgnoreCase("p")) {
                System.out.println("Okay, skipping you this time.");
                whoseTurn = whoseTurn + 1;
            } else if (answer.equalsIgnoreCase("q")) {
                System.out.println("Bye " + player.getName() + "!");
                everyone.remove(player);
            } else {
                System.out.println("Oops, I didn't get that.");
            }
        }

        if (everyone.size() == 1) {
            System.out.println("Congratulations " + everyone.get(0).getName() + ", you won with " + everyone.get(0).getStrength() + " strength to spare!");
        }
        System.out.println("Hope you had fun!");
    }
}
