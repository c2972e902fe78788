/*
 * Project6.java
 * Author: (name)
 * 10/26/2010
 */
package project6;

import java.util.Scanner;

public class Project6 {

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Target targetArray[] = new Target[5];
        Cannon cannonArray[] = new Cannon[5];
        int a = 0; //targets
        int b = 0; //cannons
        int x, y;

        System.out.println("Project 6 - Target Practice, Part II");
        for (;;) {
            System.out.print("Command (add, fire, exit)? ");
            String s = kb.next();
            if (s.equals("add")) {
                System.out.print("(cannon, target)? ");
                String s2 = kb.next();
                if (s2.equals("target")) {
                    if (a > 4) {
                        System.out.println("Error: already have 5 targets");
                        continue;
                    }
                    targetArray[a] = new Target();
                    System.out.print("Enter first point for target:\nX? ");
                    x = kb.nextInt();
                    System.out.print("Y? ");
                    y = kb.nextInt();
                    targetArray[a].bottomLeft.setPoint(x, y, 0);
                    System.out.print("Enter second point for target:\nX? ");
                    x = kb.nextInt();
                    System.out.print("Y? ");
                    y = kb.nextInt();
                    targetArray[a].topRight.setPoint(x, y, 0);
                    System.out.println("Target " + a + " at " + targetArray[a]);
                    a++;
                } else if (s2.equals("cannon")) {
                    if (b > 4) {
                        System.out.println("Error: already have 5 cannons");
                        continue;
                    }
                    cannonArray[b] = new Cannon();
                    System.out.print("Enter coordinate for new cannon " + b + ":\nX? ");
                    x = kb.nextInt();
                    System.out.print("Y? ");
                    y = kb.nextInt();
                    cannonArray[b].place.setPoint(x, y, 0);
                    System.out.print("Number of shots? ");
                    cannonArray[b].shotsLeft = kb.nextInt();
                    System.out.println("Cannon " + b + " at " + cannonArray[b]);
                    b++;
                } else {
                    System.out.println("Error: cannot add");
                    continue;
                }
            } else if (s.equals("fire")) {
                System.out.print("Which cannon? ");
                int num = kb.nextInt();
                if (num >= b) {
                    System.out.println("Error: invalid cannon number");
                    continue;
                }
                if (cannonArray[num].shotsLeft == 0) {
                    System.out.println("Error: out of shots");
                    continue;
                }
                System.out.print("Firing cannon " + num + ":\nBearing? ");
                double bear = kb.nextDouble();
                System.out.print("Declination? ");
                double decl = kb.nextDouble();
                Point boom = cannonArray[num].fire(bear, decl);
                System.out.println("Impact at " + boom);
                for (int i = 0; i < a; i++) {
                    if (!targetArray[i].gotHit && targetArray[i].inside(boom)) {
                        System.out.println("Target " + i + " hit! Well done.");
                        targetArray[i].gotHit = true;
                        break;
                    }
                }
            } else if (s.equals("exit")) {
                System.exit(0);
            } else {
                System.out.println("Error: unknown command");
                continue;
            }

            int total = 0;
            int down = 0;
            System.out.println("\nCannon status:");
            for (int i = 0; i < b; i++) {
                System.out.println("  Cannon " + i + " at " + cannonArray[i]);
                total = total + cannonArray[i].shotsLeft;
            }
            System.out.println("Target status:");
            for (int i = 0; i < a; i++) {
                System.out.println("  Target " + i + " at " + targetArray[i]);
                if (targetArray[i].gotHit) {
                    down++;
                }
            }
            if (a > 0 && down == a) {
                System.out.println("All targets hit. Well done!");
                System.exit(0);
            }
            if (b > 0 && total == 0) {
                System.out.println("All cannons empty.");
                System.exit(0);
            }
            System.out.println();
        }
    }
}
