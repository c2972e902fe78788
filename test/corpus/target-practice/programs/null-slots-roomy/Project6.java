/*
 * Project6.java
 * Author: model-written sample
 * Empty spots in the arrays are null.
 */

import java.util.Scanner;

public class Project6 {

    static Scanner in = new Scanner( System.in );

    static String ask ( String question ) {
        System.out.println( question );
        return in.nextLine().trim();
    }

    static Point askPoint () {
        int x = Integer.parseInt( ask( "X ?" ) );
        int y = Integer.parseInt( ask( "Y ?" ) );
        return new Point( x, y, 0 );
    }

    static int freeSlot ( Object [] list ) {
        for ( int i = 0; i < list.length; i++ ) {
            if ( list[i] == null ) return i;
        }
        return -1;
    }

    public static void main ( String [] args ) {

        Target [] targets = new Target[5];
        Cannon [] cannons = new Cannon[5];

        System.out.println( "Project 6 -- Target Practice, Part II\n" );

        for ( ;; ) {

            String cmd = ask( "Command ( add, fire, exit ) ?" );

            if ( cmd.equalsIgnoreCase( "add" ) ) {

                String what = ask( "( cannon, target ) ?" );

                if ( what.equalsIgnoreCase( "cannon" ) ) {
                    int slot = freeSlot( cannons );
                    if ( slot == -1 ) {
                        System.out.println( "ERROR: Already have 5 cannons." );
                        continue;
                    }
                    System.out.println( "Enter coordinates for new cannon " + slot + " :" );
                    Point p = askPoint();
                    cannons[slot] = new Cannon( slot, p, Integer.parseInt( ask( "Number of shots ?" ) ) );
                    System.out.println( cannons[slot] );
                } else if ( what.equalsIgnoreCase( "target" ) ) {
                    int slot = freeSlot( targets );
                    if ( slot == -1 ) {
                        System.out.println( "ERROR: Already have 5 targets." );
                        continue;
                    }
                    System.out.println( "Enter first point for target :" );
                    Point p = askPoint();
                    System.out.println( "Enter second point for target :" );
                    targets[slot] = new Target( slot, p, askPoint() );
                    System.out.println( targets[slot] );
                } else {
                    System.out.println( "ERROR: Cannot add." );
                    continue;
                }

            } else if ( cmd.equalsIgnoreCase( "fire" ) ) {

                int k = Integer.parseInt( ask( "Which cannon ?" ) );
                if ( k < 0 || k > 4 || cannons[k] == null ) {
                    System.out.println( "ERROR: Invalid cannon number." );
                    continue;
                }
                if ( !cannons[k].loaded() ) {
                    System.out.println( "ERROR: No shots left in this cannon." );
                    continue;
                }
                System.out.println( "Firing cannon " + k + " :" );
                double bearing = Double.parseDouble( ask( "Bearing ?" ) );
                double declination = Double.parseDouble( ask( "Declination ?" ) );
                Point impact = cannons[k].fire( bearing, declination );
                System.out.println( "Impact at " + impact );
                for ( Target t : targets ) {
                    if ( t != null ) t.takeShot( impact );
                }

            } else if ( cmd.equalsIgnoreCase( "exit" ) ) {
                System.exit( 0 );
            } else {
                System.out.println( "ERROR: Unknown command." );
                continue;
            }

            boolean anyLoaded = false, anyStanding = false;

            System.out.println( "\n\nCannon status :" );
            for ( Cannon c : cannons ) {
                if ( c == null ) break;
                System.out.println( "\t" + c );
                if ( c.loaded() ) anyLoaded = true;
            }
            System.out.println( "\nTarget status :" );
            for ( Target t : targets ) {
                if ( t == null ) break;
                System.out.println( "\t" + t );
                if ( t.standing() ) anyStanding = true;
            }
            System.out.println();

            if ( targets[0] != null && !anyStanding ) {
                System.out.println( "All targets hit.  Well done!" );
                System.exit( 0 );
            }
            if ( cannons[0] != null && !anyLoaded ) {
                System.out.println( "All cannons empty." );
                System.exit( 0 );
            }
        }
    }
}
